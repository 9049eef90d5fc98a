package archive

import (
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/lab"
)

type quota struct {
	calls *int
	names map[string]bool
}

func (quota) Admit(*infer.Call, infer.Result) (bool, infer.Reason) { return true, "" }

func withQuota(calls int) lab.Plugin {
	return lab.WithGate(quota{&calls, map[string]bool{"a": true, "b": false}})
}

func shard(i int64, plugins ...lab.Plugin) *Report {
	c := fuzz.Campaign{Subject: fuzz.Subject{Config: lab.Config{Settings: lab.Defaults(), Plugins: plugins}}, Shard: i, Shards: 2}
	r := New(c, "", nil)
	r.Setup = SetupOf(c.Subject)
	return r
}

func TestMergeComparesPluginsAndGenerator(t *testing.T) {
	newer, rebuilt := shard(1, withQuota(3)), shard(1, withQuota(3))
	newer.Setup.Generator, rebuilt.Setup.Build = "other", "other"
	for _, c := range []struct {
		other *Report
		want  string
	}{
		{shard(1), "the plug-ins are []"},
		{shard(1, withQuota(4)), "calls:&int(4)"},
		{newer, "the generator's version"},
		{rebuilt, "different executables"},
	} {
		if err := shard(0, withQuota(3)).Merge(c.other); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	if err := shard(0, withQuota(3)).Merge(shard(1, withQuota(3))); err != nil {
		t.Errorf("equal plug-ins at different addresses: %v", err)
	}
}

func TestShardsOfMixedSizesMakeAWhole(t *testing.T) {
	r := &Report{Parts: []Part{{Shard: 0, Shards: 2}, {Shard: 1, Shards: 4}}}
	if missing := r.MissingShards(); len(missing) != 1 || !strings.Contains(missing[0].Error(), "3 of 4") {
		t.Errorf("got %v", missing)
	}
	if r.Parts = append(r.Parts, Part{Shard: 3, Shards: 4}); r.MissingShards() != nil {
		t.Errorf("got %v", r.MissingShards())
	}
}

func TestEachCauseHasAFileOfItsOwn(t *testing.T) {
	a, b := &fuzz.Finding{Cause: "internal error in p.(*T).run"}, &fuzz.Finding{Cause: "internal error in p.T.Run"}
	if names := FileNames([]*fuzz.Finding{a, b}); names[a] == names[b] {
		t.Errorf("both are %s", names[a])
	}
}
