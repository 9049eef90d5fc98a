package suggest

import "testing"

func TestNearest(t *testing.T) {
	valid := []string{"max_methods", "max_union_splitting", "inline_cost_threshold", "limiter"}
	for name, want := range map[string]string{
		"max_method": "max_methods", "MAX-METHODS": "max_methods", "threshold": "inline_cost_threshold",
		"union_split": "max_union_splitting", "limitre": "limiter",
	} {
		if got := nearest(name, valid); got != want {
			t.Errorf("nearest(%q) = %q, want %q", name, got, want)
		}
	}
}
