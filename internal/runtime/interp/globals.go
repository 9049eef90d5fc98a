package interp

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// onModule evaluates a builtin whose first argument is a module and whose second names a global.
func (m *Machine) onModule(code builtin.Code, args []types.Value) (types.Value, error) {
	var module *types.Module
	var name types.Symbol
	if len(args) == 2 {
		module, _ = args[0].(*types.Module)
		name, _ = args[1].(types.Symbol)
	}
	if module != nil && name != "" {
		switch g := m.world.Source.Global(module, string(name)); code {
		case builtin.GetGlobal, builtin.GetField:
			return m.readGlobal(g)
		case builtin.IsDefinedGlobal, builtin.IsDefined:
			value, err := m.globalValue(g)
			return types.BoolOf(value != nil), err
		}
	}
	return nil, refuse("running %s", builtin.Get(code).Name)
}

// takesModule reports a call of getfield or isdefined that is about a global.
func takesModule(code builtin.Code, args []types.Value) bool {
	if code != builtin.GetField && code != builtin.IsDefined || len(args) == 0 {
		return false
	}
	_, isModule := args[0].(*types.Module)
	return isModule
}
