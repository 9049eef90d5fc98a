// Package budget counts the work and the recursion depth of one query, so that
// no input can hang the process or overflow the Go stack.
package budget

import "fmt"

// Exceeded is the panic that unwinds to the query when a limit is passed.
type Exceeded struct {
	// What names the limit in the plural: "steps", "levels of type nesting".
	What  string
	Limit int64
}

// Steps is the What of a Meter that has run out.
const Steps = "steps"

func (e *Exceeded) Error() string { return fmt.Sprintf("over the limit of %d %s", e.Limit, e.What) }

// Meter counts steps. The zero Meter has no limit.
type Meter struct {
	spent, limit int64
	depth        int
	// Reprieve, if set, is asked when the steps run out, and may grant more.
	Reprieve func(spent int64) (more int64)
}

// Reset starts a new count that may reach limit; 0 means no limit.
func (m *Meter) Reset(limit int64) { *m = Meter{limit: limit} }

// Spent returns the steps counted since Reset.
func (m *Meter) Spent() int64 { return m.spent }

// Spend counts n steps and panics with *Exceeded once they run out.
func (m *Meter) Spend(n int) {
	m.spent += int64(n)
	if m.spent > m.limit && m.limit > 0 {
		m.runOut()
	}
}

func (m *Meter) runOut() {
	if m.Reprieve != nil {
		m.limit += m.Reprieve(m.spent)
	}
	if m.spent > m.limit {
		panic(&Exceeded{What: Steps, Limit: m.limit})
	}
}

// Within runs f with at most n more steps, and reports whether it ended before that or any other limit.
// The steps are spent either way.
func (m *Meter) Within(n int64, f func()) bool {
	limit, depth, reprieve := m.limit, m.depth, m.Reprieve
	if limit == 0 || n < limit-m.spent || reprieve != nil {
		m.limit, m.Reprieve = m.spent+n, nil
	}
	exceeded := Catch(f)
	m.limit, m.depth, m.Reprieve = limit, depth, reprieve
	m.Spend(0)
	return exceeded == nil
}

// levelsPerStack keeps each goroutine's stack far below Go's fatal limit.
const levelsPerStack = 512

// stepsPerStack is the price of a fresh stack, which a loop at just that depth needs on every round.
const stepsPerStack = 32

// Deep runs f as one more level of a recursion that input can make very deep.
// Every so often it continues on a fresh stack and passes any panic back.
func (m *Meter) Deep(f func()) {
	depth := m.depth
	m.depth++
	if m.depth%levelsPerStack != 0 {
		f()
	} else {
		m.Spend(stepsPerStack)
		onFreshStack(f)
	}
	m.depth = depth
}

func onFreshStack(f func()) {
	done := make(chan any)
	go func() {
		defer func() { done <- recover() }()
		reserveStack(false)
		f()
	}()
	if failure := <-done; failure != nil {
		panic(failure)
	}
}

// reserveStack has a frame as large as levelsPerStack levels of inference, which it never touches. So the stack
// grows once, while it is empty. Otherwise Go doubles it nine times, and copies all its frames each time.
//
//go:noinline
func reserveStack(touch bool) {
	if touch {
		var a, b, c, d, e, f, g, h, i, j [120 << 10]byte // Go puts a larger variable on the heap
		keep(a[:], b[:], c[:], d[:], e[:], f[:], g[:], h[:], i[:], j[:])
	}
}

//go:noinline
func keep(...[]byte) {}

// Catch runs f and returns the limit that stopped it, if one did.
func Catch(f func()) (exceeded *Exceeded) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *Exceeded:
			exceeded = failure
		default:
			panic(failure)
		}
	}()
	f()
	return nil
}
