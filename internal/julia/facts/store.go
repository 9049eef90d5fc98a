package facts

import (
	"errors"
	"strings"
	"sync"

	"github.com/inferlab/inferlab/source"
)

// Request is a kind of thing that Julia is asked for. The capture script has the same numbers.
type Request byte

// The requests. Those from Query on carry a question, and their answers are kept.
const (
	Image    Request = iota + 1 // the Facts of all that Julia starts with
	Load                        // the Facts that a program adds
	Query                       // the Facts of one more query
	Expand                      // the Code of a generated method for a signature, or 0
	Evaluate                    // a List of a call's value, or 0, and the question's type variables
	Resolve                     // the Binding of a name
	Spell                       // the String that shows a value, or 0
)

// Layer is a table with the record of its Facts.
type Layer struct {
	Table
	Root ID
}

// Oracle answers questions, with records that continue the program's table.
type Oracle interface {
	Ask(kind Request, question []byte) (records []byte, answer ID, err error)
}

// ErrNotCaptured is the answer to a question that a snapshot was never asked.
var ErrNotCaptured = errors.New("the snapshot lacks this fact")

// Store is all that is known of one program in one Julia. It is safe for concurrent use.
type Store struct {
	// Version is Julia's, such as 1.12.5.
	Version string
	// File is the program, which Julia knew by the name of this file.
	File *source.File
	// Image holds what Julia starts with.
	Image Layer
	// Oracle is nil for a snapshot.
	Oracle Oracle
	// ReadLibrary returns the text of a file of Base or a package, or "". It is nil for a snapshot.
	ReadLibrary func(path string) string

	mutex   sync.Mutex
	program Layer
	answers map[string]ID
}

// SetProgram gives the store what the program added. It comes before any question.
func (s *Store) SetProgram(program Layer) { s.program, s.answers = program, map[string]ID{} }

// Program returns the program's layer, with the records of all answers so far.
func (s *Store) Program() Layer {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.program
}

// Ask returns a record of the program's table, from an earlier answer if there is one.
func (s *Store) Ask(kind Request, question []byte) (ID, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key := string(rune(kind)) + string(question)
	if answer, known := s.answers[key]; known {
		return answer, nil
	} else if s.Oracle == nil {
		return 0, ErrNotCaptured
	}
	records, answer, err := s.Oracle.Ask(kind, question)
	if err == nil {
		err = s.program.Append(records)
	}
	if err == nil {
		s.answers[key] = answer
	}
	return answer, err
}

// Release returns the first two numbers of a version, which name its profile.
func Release(version string) string {
	major, rest, _ := strings.Cut(version, ".")
	minor, _, _ := strings.Cut(rest, ".")
	return major + "." + minor
}
