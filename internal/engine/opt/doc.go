// Package opt turns inferred slot code into optimised SSA, as Julia does before it caches a
// method (Compiler/src/optimize.jl and ssair).
//
// Inference depends on the result in three ways: whether a method is cheap enough to inline
// gates const-prop, semi-concrete evaluation runs on the optimised code, and that code may
// prove effects absent. So the passes do what Julia's do and no more: in particular, nothing
// is inferred again after inlining.
//
// The passes work on a private graph with stable numbers, in which replacing a value or
// adding a node takes constant time. It is laid out as an ir.Func once, at the end, and
// whenever an observer or a user's Pass asks to see it. The graph holds only what all passes share.
// A pass keeps what else it needs in a type of its own, in its own file, and one that needs
// nothing is a plain function. optimiser.go has the table of passes.
package opt
