// Package lower turns syntax trees into methods and slot code.
//
// Inference and the inlining cost model both see the shape of lowered code, so the result
// follows Julia's own lowering wherever either could tell the difference. It takes four steps:
//
//  1. Expansion rewrites syntax as a tree of a few primitive forms, and notes in each scope
//     which names it assigns or declares.
//  2. Resolution binds every name to a variable or a global, finds what each closure captures,
//     and decides which captured variables need a box.
//  3. Each closure gets a struct type, and each method its signature.
//  4. Emission flattens the tree into instructions and blocks.
package lower
