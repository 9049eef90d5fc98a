package slab_test

import (
	"slices"
	"testing"

	"github.com/inferlab/inferlab/internal/slab"
)

func TestValuesAreZeroAndApart(t *testing.T) {
	var s slab.Of[int]
	for range 2 {
		var taken [][]int
		for n := range 200 {
			values := s.Take(n % 90)
			if !slices.Equal(values, make([]int, n%90)) {
				t.Fatalf("took %v", values)
			}
			for i := range values {
				values[i] = n
			}
			taken = append(taken, values)
		}
		for n, values := range taken {
			if !slices.Equal(values, slices.Repeat([]int{n}, n%90)) {
				t.Fatalf("part %d was overwritten: %v", n, values)
			}
			_ = append(values, -1)
		}
		s.Reset()
	}
}
