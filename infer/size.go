package infer

// CacheSize measures what a code cache holds.
type CacheSize struct {
	Entries int
	// Statements counts those of the entries that have been optimised so far.
	Statements int
}

// CacheSize returns the size of the code cache, counting each instance once.
func (e *Engine) CacheSize() (size CacheSize) {
	for state := range e.instances.All {
		if state == nil || state.latest == nil {
			continue
		}
		size.Entries++
		if b, ok := state.latest.Body.(*body); ok {
			size.Statements += b.summary.Statements
		}
	}
	return size
}
