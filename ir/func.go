package ir

// Func is a method body in SSA form (Julia's IRCode).
type Func struct{}
