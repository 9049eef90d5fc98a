package lower

import "slices"

// A captured variable is shared through a Core.Box, unless it is assigned once and that
// assignment visibly comes before every use. The test is Julia's (lambda-optimize-vars!) with
// its blind spots, because a box makes inference lose the variable's type.

// flowState is what the test knows of a variable.
type flowState struct {
	// untouched: not used since the last point from which its assignment could be skipped.
	untouched bool
	assigned  bool
	// declaredAt counts the declarations up to its own; it is 0 for an argument.
	declaredAt int
}

// covered is a list of the variables whose assignment has been passed in straight-line code.
// Lists share their tails, so that saving one is free.
type covered struct {
	variable *variable
	next     *covered
}

type boxAnalysis struct {
	function     *function
	covered      *covered
	declarations int
}

func (l *Lowerer) chooseBoxes(f *function) {
	var captured []*variable
	for _, list := range [...][]*variable{f.args, f.locals} {
		for _, v := range list {
			for i := 0; v.declared != nil && i < len(v.capturedBy); i++ {
				l.captureType(v.capturedBy[i], v.declared)
			}
		}
	}
	for _, list := range [...][]*variable{f.args, f.locals} {
		for _, v := range list {
			if len(v.capturedBy) > 0 && (v.class == classLocal || v.assignments > 0) {
				captured = append(captured, v)
			}
		}
	}
	captured = slices.DeleteFunc(captured, func(v *variable) bool { return v.initialised && v.assignments == 1 })
	if len(captured) == 0 {
		return
	}
	for _, v := range captured {
		v.boxed, v.flow.untouched = true, v.assignments == 1
	}
	a := boxAnalysis{function: f}
	a.visit(f.body)
	a.uncover(nil)
	for _, v := range captured {
		v.boxed = !v.flow.assigned || !v.flow.untouched
	}
}

// uncover goes back to the list saved. What is no longer covered may stay unboxed only if it
// is not used again.
func (a *boxAnalysis) uncover(saved *covered) {
	for c := a.covered; c != nil && c != saved; c = c.next {
		c.variable.flow.untouched = true
	}
	a.covered = saved
}

func (a *boxAnalysis) visit(e *expr) {
	if e.optional {
		return
	}
	switch e.form {
	case formDeclare, formIsDefined:
	case formVariable:
		if e.variable.class == classLocal { // an argument is never undefined
			a.touch(e.variable)
		}
	case formScope:
		for _, v := range e.scope.variables {
			a.declarations++
			v.flow.declaredAt = a.declarations
		}
		a.visit(e.args[0])
	case formAssign:
		a.visit(e.args[1])
		a.assign(e.args[0].variable)
	case formDefine:
		a.define(e)
	case formReturn, formExit:
		a.visitAll(e.args)
		a.uncover(nil)
	case formIf, formTry, formFinally:
		saved := a.covered
		for _, part := range e.args {
			a.visit(part)
			a.uncover(nil)
		}
		a.covered = saved
	case formWhile, formDoWhile:
		a.loop(e)
	default:
		a.visitAll(e.args)
	}
}

func (a *boxAnalysis) visitAll(list []*expr) {
	for _, e := range list {
		a.visit(e)
	}
}

func (a *boxAnalysis) touch(v *variable) {
	if v.owner == a.function {
		v.flow.untouched = false
	}
}

func (a *boxAnalysis) assign(v *variable) {
	if v != nil && v.owner == a.function && v.flow.untouched {
		v.flow.untouched, v.flow.assigned = false, true
		a.covered = &covered{v, a.covered}
	}
}

func (a *boxAnalysis) define(e *expr) {
	for _, m := range e.definition.closure.methods {
		for v := range m.captures {
			a.touch(v)
		}
	}
	if len(e.args) > 0 {
		a.assign(e.args[0].variable)
	}
}

// loop visits a loop. A variable from outside that it assigns may be assigned many times.
func (a *boxAnalysis) loop(e *expr) {
	saved, outside := a.covered, a.declarations
	a.visitAll(e.args)
	for c := a.covered; c != nil && c != saved; c = c.next {
		if at := c.variable.flow.declaredAt; at == 0 || at > outside {
			c.variable.flow.untouched = true
		}
	}
	a.covered = saved
}
