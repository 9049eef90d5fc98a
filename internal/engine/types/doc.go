// Package types represents Julia's types and values and decides the relations between them:
// subtyping, intersection, typejoin and method specificity.
//
// Types are immutable and interned in a [Universe]. Types without free variables are interned
// up to the naming of their bound variables, so equal concrete types are the same pointer.
// Other equal types may differ in form: ask [Universe.Equal].
//
// A universe belongs to one goroutine. Once frozen it is never written to again, and any number
// of goroutines may each work in a fork of it. The core types are shared by all universes.
//
// Work is charged to the universe's meter. An operation that runs out of steps, or would build
// a type past one of the Max limits, panics with the meter's error, which package lab reports.
package types
