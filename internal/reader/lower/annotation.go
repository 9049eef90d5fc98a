package lower

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/source"
)

// notes are the annotations of a method.
type notes struct {
	inline, constProp ir.Hint
	assumed           ir.Assumptions
	noSpecialize      []string
	noSpecializeAll   bool
	noSpecializeInfer bool
	overlay           bool
	// unsupported is set by a macro that could have made anything of the method.
	unsupported *source.Error
}

// noNotes is shared by methods without annotations, and never changed.
var noNotes = &notes{}

func macroName(n *syntax.Node) string { return n.Args[0].Text }

// methodNotes reads the macros around a definition, and those that stand alone in its body.
func (l *Lowerer) methodNotes(def, body *syntax.Node) *notes {
	found := noNotes
	note := func(macro *syntax.Node, args []*syntax.Node) {
		if found == noNotes {
			found = &notes{}
		}
		l.annotate(found, macro, args)
	}
	for ; def.Kind == syntax.Macro; def = def.Args[len(def.Args)-1] {
		note(def, def.Args[1:len(def.Args)-1])
	}
	for body.Kind == syntax.Block && len(body.Args) == 1 && body.Args[0].Kind == syntax.Block {
		body = body.Args[0]
	}
	if body.Kind == syntax.Block {
		for _, statement := range body.Args {
			if isBodyNote(statement) {
				note(statement, statement.Args[1:])
			}
		}
	}
	return found
}

// isBodyNote reports whether n annotates the method whose body it stands in.
func isBodyNote(n *syntax.Node) bool {
	if n.Kind != syntax.Macro {
		return false
	}
	last := n.Args[len(n.Args)-1]
	switch macroName(n) {
	case "@nospecialize", "@specialize":
		return true
	case "@inline", "@noinline":
		return len(n.Args) == 1
	case "@constprop", "@assume_effects":
		return len(n.Args) > 1 && (last.Kind == syntax.Symbol || isNegatedSymbol(last))
	}
	return false
}

func isNegatedSymbol(n *syntax.Node) bool {
	return n.Kind == syntax.Call && len(n.Args) == 2 && n.Args[0].IsName("!") && n.Args[1].Kind == syntax.Symbol
}

// annotate applies one macro, with its arguments other than the definition.
func (l *Lowerer) annotate(n *notes, macro *syntax.Node, args []*syntax.Node) {
	switch name := macroName(macro); name {
	case "@inline", "@propagate_inbounds":
		n.inline = ir.HintAlways
	case "@noinline":
		n.inline = ir.HintNever
	case "@constprop":
		n.constProp = l.constPropHint(macro, args)
	case "@assume_effects":
		n.assumed = l.assumptions(n.assumed, args)
	case "@pure":
		n.assumed.Pure = true
		n.assumed.Never |= foldable
	case "@nospecializeinfer":
		n.noSpecializeInfer = true
	case "@nospecialize":
		n.noSpecializeAll = n.noSpecializeAll || len(args) == 0
		for _, arg := range args {
			n.noSpecialize = appendPatternNames(n.noSpecialize, arg)
		}
	case "@specialize", "@inbounds": // neither reaches into the body
	case "@overlay":
		n.overlay = true
	default:
		n.unsupported = source.Unsupportedf(l.at(macro.Pos), "macro %s", name)
	}
}

func (l *Lowerer) constPropHint(macro *syntax.Node, args []*syntax.Node) ir.Hint {
	if len(args) == 1 && args[0].Kind == syntax.Symbol {
		switch args[0].Text {
		case "aggressive":
			return ir.HintAlways
		case "none":
			return ir.HintNever
		}
	}
	l.invalid(macro.Pos, "@constprop takes :aggressive or :none")
	return ir.HintNone
}

const foldable = ir.NotConsistent | ir.NotEffectFree | ir.MayLoop | ir.MaybeUndefined | ir.AsksInference

// effectSettings holds what each setting of Base.@assume_effects promises.
var effectSettings = map[string]ir.Assumptions{
	"consistent":          {Never: ir.NotConsistent},
	"effect_free":         {Never: ir.NotEffectFree},
	"nothrow":             {Never: ir.Throws},
	"terminates_globally": {Never: ir.MayLoop},
	"terminates_locally":  {TerminatesLocally: true},
	"notaskstate":         {Never: ir.TaskState},
	"inaccessiblememonly": {Never: ir.TouchesMemory},
	"noub":                {Never: ir.MaybeUndefined},
	"noub_if_noinbounds":  {UndefinedOnlyIfInbounds: true},
	"nortcall":            {Never: ir.AsksInference},
	"foldable":            {Never: foldable},
	"removable":           {Never: ir.NotEffectFree | ir.Throws | ir.MayLoop},
	"total":               {Never: foldable | ir.Throws | ir.TouchesMemory | ir.TaskState},
}

// assumptions adds settings to a, in order. One written !:setting is taken back.
func (l *Lowerer) assumptions(a ir.Assumptions, settings []*syntax.Node) ir.Assumptions {
	for _, n := range settings {
		holds := !isNegatedSymbol(n)
		if !holds {
			n = n.Args[1]
		}
		setting, known := effectSettings[n.Text]
		if n.Kind != syntax.Symbol || !known {
			l.invalid(n.Pos, "@assume_effects %s not supported", n)
		}
		if a.Never &^= setting.Never; holds {
			a.Never |= setting.Never
		}
		if setting.TerminatesLocally {
			a.TerminatesLocally = holds
		}
		if setting.UndefinedOnlyIfInbounds {
			a.UndefinedOnlyIfInbounds = holds
		}
	}
	return a
}

// macro expands a macro inside a body.
func (l *Lowerer) macro(n *syntax.Node) *expr {
	name, args := macroName(n), n.Args[1:]
	switch {
	case isBodyNote(n):
		return l.nothing()
	case IsDefinition(n), withoutMacros(n).Kind == syntax.Lambda:
		return l.localFunction(n)
	case name == "@assert" && len(args) > 0:
		return l.assertion(args)
	case name == "@assume_effects" && len(args) > 1:
		return l.assuming(l.assumptions(ir.Assumptions{}, args[:len(args)-1]), args[len(args)-1])
	case len(args) != 1:
	case name == "@inline":
		return l.flagged(l.flags&^ir.FlagNoInline|ir.FlagInline, args[0])
	case name == "@noinline":
		return l.flagged(l.flags&^ir.FlagInline|ir.FlagNoInline, args[0])
	case name == "@inbounds":
		return l.flagged(l.flags|ir.FlagInbounds, args[0])
	case name == "@boundscheck":
		return l.branch(l.instr(ir.OpBoundsCheck), l.expand(args[0]), l.nothing())
	case name == "@isdefined" && args[0].Kind == syntax.Name:
		return l.node(formIsDefined, l.name(args[0].Text))
	}
	l.unsupported(n.Pos, "macro %s", name)
	return nil
}

func (l *Lowerer) flagged(flags ir.Flags, n *syntax.Node) *expr {
	outer := l.flags
	l.flags = flags
	e := l.expand(n)
	l.flags = outer
	return e
}

func (l *Lowerer) assertion(args []*syntax.Node) *expr {
	var message *expr
	switch {
	case len(args) == 1:
		message = l.literal(types.String(args[0].String()))
	case args[1].Kind == syntax.String:
		message = l.expand(args[1])
	default:
		message = l.callHelper("string", l.expand(args[1]))
	}
	return l.branch(l.condition(args[0]), l.nothing(), l.throw(l.callHelper("AssertionError", message)))
}

// assuming expands code under Base.@assume_effects. Slot code can carry promises about a ccall,
// and that all the loops of a method end.
func (l *Lowerer) assuming(a ir.Assumptions, n *syntax.Node) *expr {
	if n.Kind == syntax.Call && n.Args[0].IsName("ccall") {
		outer := l.promises
		l.promises = a.Never
		e := l.expand(n)
		l.promises = outer
		return e
	}
	if a != (ir.Assumptions{TerminatesLocally: true}) {
		l.unsupported(l.pos, "@assume_effects on part of a body, other than :terminates_locally")
	}
	loops := &l.function.loops
	outer := loops.promising
	loops.promising, loops.at = true, l.pos
	e := l.expand(n)
	loops.promising = outer
	return e
}

// loopPromises tracks which loops of a function lie under @assume_effects :terminates_locally.
type loopPromises struct {
	promising, promised, unpromised bool
	at                              source.Pos
}

func (l *Lowerer) noteLoop() {
	if loops := &l.function.loops; loops.promising {
		loops.promised = true
	} else {
		loops.unpromised = true
	}
}

// loopsEnd reports whether annotations in the body promise that all the loops of f end.
func (l *Lowerer) loopsEnd(f *function) bool {
	if f.loops.promised && f.loops.unpromised {
		l.unsupported(f.loops.at, "@assume_effects :terminates_locally on only some of a method's loops")
	}
	return f.loops.promised
}
