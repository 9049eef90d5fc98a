package types

// trail replays one sequence of choices, and steps through all sequences like an odometer.
type trail struct {
	choices []choice
	cursor  int
}

type choice struct {
	taken, of int32
	sealed    bool // the other options are not to be tried
	walked    bool // a walk has already gone on from this option
}

func (c choice) hasNext() bool { return c.taken+1 < c.of && !c.sealed }

func (t *trail) choose(n int) int {
	if t.cursor == len(t.choices) {
		t.choices = append(t.choices, choice{})
	}
	c := &t.choices[t.cursor]
	t.cursor++
	c.of = max(c.of, int32(n))
	return min(int(c.taken), n-1)
}

func (t *trail) pick(union *Type) *Type { return union.parts[t.choose(len(union.parts))] }

// pickViable is pick, except that it spends no walk on a member that is sure to fail.
func (t *trail) pickViable(union *Type, fails func(*Type) bool) *Type {
	i := t.choose(len(union.parts))
	if c := &t.choices[t.cursor-1]; !c.walked && t.cursor == len(t.choices) {
		for i < len(union.parts)-1 && fails(union.parts[i]) {
			i++
		}
		c.taken, c.walked = max(c.taken, int32(i)), true
	}
	return union.parts[i]
}

// advance moves to the next sequence that keeps the first base choices, if there is one,
// and rewinds to just after those.
func (t *trail) advance(base int) bool {
	t.cursor = base
	for n := len(t.choices); n > base; n-- {
		if c := &t.choices[n-1]; c.hasNext() {
			c.taken, c.walked = c.taken+1, false
			t.choices = t.choices[:n]
			return true
		}
	}
	t.choices = t.choices[:base]
	return false
}

// nextCase is advance over the choices of the latest walk alone.
func (t *trail) nextCase() bool {
	t.choices = t.choices[:t.cursor]
	return t.advance(0)
}

func anyOpen(choices []choice) bool {
	for _, c := range choices {
		if c.hasNext() {
			return true
		}
	}
	return false
}

// seal makes final what was chosen since base.
func (t *trail) seal(base int) {
	for i := base; i < t.cursor; i++ {
		t.choices[i].sealed = true
	}
}

// branch returns an empty trail that borrows the storage t is not using.
func (t *trail) branch() trail { return trail{choices: t.choices[len(t.choices):]} }
