// Package slab makes one allocation serve many small values.
package slab

// Of hands out zeroed values from chunks that grow with use, so that a small program stays small.
// One value that is kept keeps its whole chunk. The zero Of is ready.
type Of[T any] struct{ chunk []T }

const smallestChunk, largestChunk = 8, 128

// Take returns n values. Appending to them never reaches their neighbours.
func (s *Of[T]) Take(n int) []T {
	start := len(s.chunk)
	if start+n > cap(s.chunk) {
		if n > largestChunk/2 {
			return make([]T, n)
		}
		s.chunk, start = make([]T, 0, max(n, smallestChunk, min(2*cap(s.chunk), largestChunk))), 0
	}
	s.chunk = s.chunk[:start+n]
	return s.chunk[start : start+n : start+n]
}

// One returns one value.
func (s *Of[T]) One() *T { return &s.Take(1)[0] }

// Reset takes back what was handed out, none of which may be used again.
func (s *Of[T]) Reset() {
	clear(s.chunk)
	s.chunk = s.chunk[:0]
}

// Arena is room that is used over and over. It ends as one chunk that holds the most ever taken between resets.
type Arena[T any] struct{ chunk []T }

// Take returns n values, which may hold what an earlier user left. Appending to them never reaches their neighbours.
func (a *Arena[T]) Take(n int) []T {
	start := len(a.chunk)
	if start+n > cap(a.chunk) {
		a.chunk, start = make([]T, 0, max(2*cap(a.chunk), n, smallestChunk)), 0
	}
	a.chunk = a.chunk[:start+n]
	return a.chunk[start : start+n : start+n]
}

// Reset takes back what was handed out, none of which may be used again.
func (a *Arena[T]) Reset() { a.chunk = a.chunk[:0] }

// Room is slices.Grow that at least doubles. Go grows a long slice by a quarter, and so touches five times its final size.
func Room[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return append(make([]T, 0, max(len(s)+n, 2*cap(s))), s[:cap(s)]...)[:len(s)]
}
