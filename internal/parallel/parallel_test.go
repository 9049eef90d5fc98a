package parallel

import (
	"slices"
	"testing"
)

func TestMapKeepsOrderAndPassesPanicsBack(t *testing.T) {
	divide := func(n int) int { return 12 / n }
	if got := Map([]int{1, 2, 3, 4}, divide); !slices.Equal(got, []int{12, 6, 4, 3}) {
		t.Errorf("got %v", got)
	}
	defer func() {
		if recover() == nil {
			t.Error("the panic was lost")
		}
	}()
	Map([]int{1, 0, 3}, divide)
}
