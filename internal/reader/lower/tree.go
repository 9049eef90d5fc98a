package lower

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// form is what an expr does. Each comment gives the fields that it uses.
type form uint8

const (
	formLiteral   form = iota // constant
	formGlobal                // global
	formVariable              // variable
	formName                  // name; resolution makes it a global or a variable
	formMember                // args[0].name; resolution makes it a global or a call of getproperty
	formInstr                 // the instruction op on args, with flags and index
	formAssign                // args[0] = args[1]
	formDeclare               // the variable args[0] has type args[1]
	formIsDefined             // whether args[0] is defined
	formConvert               // args[1] converted to the type args[0]
	formKeywords              // the value of kwargs..., from the named tuple args[0]
	formBlock                 // args in order; the value is the last one's
	formScope                 // args[0] within scope
	formIf                    // args[0] ? args[1] : args[2]
	formAll                   // a condition that holds if all args do
	formAny                   // a condition that holds if one of args does
	formWhile                 // args[1] as long as args[0]
	formDoWhile               // args[0], and again as long as args[1]
	formExitable              // args[0], which a formExit of the same index leaves
	formExit                  // index
	formReturn                // args[0]
	formTry                   // args[0], with the handler args[1] and perhaps the else part args[2]
	formFinally               // args[0], then args[1] however it ends
	formDefine                // a local function's definition, assigned to args[0] if there is one
)

// expr is a node of the expanded tree. Only atoms may have more than one parent.
type expr struct {
	form  form
	op    ir.Op
	flags ir.Flags
	// optional marks a value that need not be computed unless it is used.
	optional bool
	// assigns reports that evaluating the node may assign a named variable.
	assigns bool
	index   int32
	pos     source.Pos
	name    string
	args    []*expr

	constant   *lattice.Const
	global     *ir.Global
	variable   *variable
	scope      *scope
	definition *definition
}

// isAtom reports whether e is a constant or a plain name.
func (e *expr) isAtom() bool { return e.form <= formName }

// arena hands out the nodes of one definition, and reuses their memory for the next.
type arena struct {
	exprs     slab.Of[expr]
	children  slab.Of[*expr]
	variables slab.Of[variable]
	scopes    slab.Of[scope]
	functions slab.Of[function]
}

func (a *arena) reset() {
	a.exprs.Reset()
	a.children.Reset()
	a.variables.Reset()
	a.scopes.Reset()
	a.functions.Reset()
}

// The constants that lowering itself uses most.
var (
	constNothing  = &lattice.Const{Value: types.NothingValue}
	constTrue     = &lattice.Const{Value: types.True}
	constFalse    = &lattice.Const{Value: types.False}
	constContents = &lattice.Const{Value: types.Symbol("contents")}
	constBox      = &lattice.Const{Value: types.Box}
	constBuiltins = builtinConstants()
)

func builtinConstants() []lattice.Const {
	constants := make([]lattice.Const, len(builtin.Rows()))
	for _, row := range builtin.Rows() {
		constants[row.Code].Value = row.Value
	}
	return constants
}

// node makes an expr at the position being expanded.
func (l *Lowerer) node(f form, args ...*expr) *expr {
	e := l.nodes.exprs.One()
	e.form, e.pos = f, l.pos
	e.args = l.nodes.children.Take(len(args))
	copy(e.args, args)
	return e
}

func (l *Lowerer) constant(c *lattice.Const) *expr {
	e := l.node(formLiteral)
	e.constant = c
	return e
}

func (l *Lowerer) literal(v types.Value) *expr { return l.constant(&lattice.Const{Value: v}) }
func (l *Lowerer) integer(n int) *expr         { return l.literal(types.Int(int64(n))) }
func (l *Lowerer) symbol(name string) *expr    { return l.literal(types.Symbol(name)) }
func (l *Lowerer) nothing() *expr              { return l.constant(constNothing) }

func (l *Lowerer) name(text string) *expr {
	e := l.node(formName)
	e.name = text
	return e
}

func (l *Lowerer) read(v *variable) *expr {
	e := l.node(formVariable)
	e.variable = v
	return e
}

func (l *Lowerer) helper(name string) *expr {
	e := l.node(formGlobal)
	e.global = l.Host.Helper(name)
	return e
}

func (l *Lowerer) builtin(code builtin.Code) *expr { return l.constant(&constBuiltins[code]) }

func (l *Lowerer) instr(op ir.Op, args ...*expr) *expr {
	e := l.node(formInstr, args...)
	e.op, e.flags = op, l.flags
	return e
}

// apply makes the instruction op on first and then rest.
func (l *Lowerer) apply(op ir.Op, first *expr, rest []*expr) *expr {
	e := l.instr(op)
	e.args = l.nodes.children.Take(1 + len(rest))
	e.args[0] = first
	copy(e.args[1:], rest)
	return e
}

func (l *Lowerer) call(f *expr, args ...*expr) *expr { return l.apply(ir.OpCall, f, args) }

func (l *Lowerer) callHelper(name string, args ...*expr) *expr {
	return l.call(l.helper(name), args...)
}

func (l *Lowerer) callBuiltin(code builtin.Code, args ...*expr) *expr {
	return l.call(l.builtin(code), args...)
}

func (l *Lowerer) field(object *expr, i int) *expr {
	return l.callBuiltin(builtin.GetField, object, l.integer(i))
}

func (l *Lowerer) throw(exception *expr) *expr { return l.callBuiltin(builtin.Throw, exception) }

func (l *Lowerer) block(args ...*expr) *expr { return l.node(formBlock, args...) }

func (l *Lowerer) branch(cond, then, otherwise *expr) *expr {
	return l.node(formIf, cond, then, otherwise)
}

func (l *Lowerer) set(v *variable, value *expr) *expr { return l.node(formAssign, l.read(v), value) }

// steps collects the statements that lead up to a value.
type steps struct {
	l    *Lowerer
	list []*expr
}

func (l *Lowerer) steps() steps { return steps{l: l} }

func (s *steps) add(e *expr) {
	if len(s.list) == cap(s.list) {
		s.list = append(s.l.nodes.children.Take(max(4, 2*len(s.list)))[:0], s.list...)
	}
	s.list = append(s.list, e)
}

// hold evaluates e now, and returns an atom for the value that it had.
func (s *steps) hold(e *expr) *expr {
	if e.form == formLiteral {
		return e
	}
	t := s.l.newVariable(classTemporary, "")
	s.add(s.l.set(t, e))
	return s.l.read(t)
}

// once is hold, except that a name stays a name, so that a test of it can narrow its variable.
func (s *steps) once(e *expr) *expr {
	if e.isAtom() {
		return e
	}
	return s.hold(e)
}

// then returns the steps followed by last, whose value they have.
func (s *steps) then(last *expr) *expr {
	if len(s.list) == 0 {
		return last
	}
	s.add(last)
	e := s.l.node(formBlock)
	e.args = s.list
	return e
}
