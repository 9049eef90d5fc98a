package widening

// Departure is a set of Julia's unsound rules that inference declined to follow.
type Departure uint8

// The rules.
const (
	LossyMerge Departure = 1 << iota
	KindBound
)

var departureNotes = [...]string{
	"Julia's answer may be narrower: it merges two values here into an element that does not hold both",
	"Julia's answer may be narrower: it bounds a static parameter by Type{<:T} here, although its value is a kind such as DataType",
}

// Notes describes each rule of the set.
func (d Departure) Notes() (notes []string) {
	for i, note := range departureNotes {
		if d&(1<<i) != 0 {
			notes = append(notes, note)
		}
	}
	return notes
}

// Departures remembers when each rule was last declined, so that any stretch of work can be asked about.
type Departures struct {
	now  int
	last [len(departureNotes)]int
}

// Add notes that the rules of d were declined just now.
func (log *Departures) Add(d Departure) {
	for i := 0; d != 0; i, d = i+1, d>>1 {
		if d&1 != 0 {
			log.now++
			log.last[i] = log.now
		}
	}
}

// Now is a time to pass to Since.
func (log *Departures) Now() int { return log.now }

// Since returns the rules that were declined after a time.
func (log *Departures) Since(start int) (d Departure) {
	for i, at := range log.last {
		if at > start {
			d |= 1 << i
		}
	}
	return d
}
