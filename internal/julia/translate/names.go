package translate

import (
	"maps"
	"slices"
	"strings"
)

// UsersNames lists the globals that are defined in the program's own modules, or that their code takes from elsewhere.
func (p *Program) UsersNames() (names []string) {
	defer p.decoding()()
	for _, m := range slices.Collect(maps.Values(p.namespace)) {
		if !m.isUsers() {
			continue
		}
		m.record("") // reads the lists
		for name, at := range m.records {
			if g := at.global(at.id); !strings.Contains(name, "#") && (g.Value != nil || g.Assigned) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
