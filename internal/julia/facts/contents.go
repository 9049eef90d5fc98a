package facts

// Contents is a Facts record, from which all other records of a layer are reached.
type Contents struct {
	// CoreTypes are the TypeName records of Core.
	CoreTypes []ID
	// Groups has, in turn, a String that is a key and the List of the methods filed under it.
	Groups []ID
	// Bindings has, in turn, a Module and the List of its names and bindings, in turn.
	Bindings []ID
	Queries  []NotedQuery
	// Warnings are about places in the program, and Sources are the texts of the files that it includes.
	Warnings, Sources []Note
}

// Note is a text about a line of a file.
type Note struct {
	Path ID
	Line int
	Text string
}

// NotedQuery is a query as the program asked it.
type NotedQuery struct {
	Note
	// Asks is 0 for the return type, 1 for the effects and 2 for the exception type.
	Asks, Epoch int
	// Sig is 0 if there is a Fault, which Unsupported lays at inferlab's door.
	Sig         ID
	Fault       string
	Unsupported bool
}

func readNote(r *Reader) Note { return Note{Path: r.ID(), Line: r.Int(), Text: r.Text()} }

// ReadFacts reads the rest of a Facts record.
func ReadFacts(r Reader) Contents {
	c := Contents{CoreTypes: r.IDs(), Groups: r.IDs(), Bindings: r.IDs()}
	Check(len(c.Groups)%2 == 0 && len(c.Bindings)%2 == 0, "a list of pairs is cut short")
	for range r.Count() {
		c.Queries = append(c.Queries, NotedQuery{Note: readNote(&r), Asks: r.Int(), Epoch: r.Int(), Sig: r.ID(), Fault: r.Text(), Unsupported: r.Bool()})
	}
	for _, notes := range []*[]Note{&c.Warnings, &c.Sources} {
		for range r.Count() {
			*notes = append(*notes, readNote(&r))
		}
	}
	return c
}

func (w *Writer) note(n Note) {
	w.Int(int(n.Path), n.Line)
	w.Text(n.Text)
}

func (c Contents) record() (w Writer) {
	w.Int(int(Facts))
	for _, ids := range [][]ID{c.CoreTypes, c.Groups, c.Bindings} {
		w.Int(len(ids))
		for _, id := range ids {
			w.Int(int(id))
		}
	}
	w.Int(len(c.Queries))
	for _, q := range c.Queries {
		w.note(q.Note)
		w.Int(q.Asks, q.Epoch, int(q.Sig))
		w.Text(q.Fault)
		w.Bool(q.Unsupported)
	}
	for _, notes := range [][]Note{c.Warnings, c.Sources} {
		w.Int(len(notes))
		for _, n := range notes {
			w.note(n)
		}
	}
	return w
}
