// Package ir holds the forms that a method takes on its way through the compiler.
//
//   - [Code] is slot code, as lowering leaves it: instructions that read and assign variables.
//   - [Typed] is slot code with what inference found out about each instruction.
//   - [Func] is SSA, which package opt builds from that and semi-concrete evaluation reads.
//
// All three use [Instr], and number their values by the instruction that makes them.
// A [Printer] lists them as Julia would, and a [Verifier] checks SSA, naming the rule and
// the instruction at fault. Methods, their instances and their effects are here too.
package ir
