package layers

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lab"
)

// Both adds the two layers, with settings that --set, sweeps and bisect can change.
func Both(c *infer.Config) {
	exact := c.Setting("range_exact_bound", 4, "A merge of ranges keeps a bound up to this size, and drops a larger one.")
	if c.Setting("integer_ranges", 1, "1 adds the layer of integer ranges, and 0 leaves it out.") != 0 {
		lab.WithLayer(Ranges{Exact: int64(exact)})(c)
	}
	if c.Setting("field_aliases", 1, "1 adds the layer of aliases of fields, and 0 leaves it out.") != 0 {
		lab.WithLayer(Aliases{})(c)
	}
}
