// Package limit holds the recursion limiters: Julia's, with its two historical rules,
// and three alternatives that come with an argument for termination.
package limit

import "github.com/inferlab/inferlab/infer"

// Settings choose a limiter and its rules.
type Settings struct {
	Limiter string `setting:"limiter" values:"julia,none,embedding,size_change,depth" help:"What keeps recursion over growing types finite."`

	TupleDepth         int  `setting:"tuple_complexity_limit_depth" help:"How deep in tuples a type taken from the caller's signature still counts as no growth."`
	GeneratorExemption bool `setting:"generator_exemption" help:"Rule A: parameters of Base.Generator whose names sort upwards do not count as growth (removed by JuliaLang/julia#51845)."`
	CompareWithAnchor  bool `setting:"compare_with_anchor" help:"Rule B: under indirect recursion, compare with the earlier call and not the declared signature (JuliaLang/julia#50696)."`

	SecondOpinion bool `setting:"limiter_second_opinion" help:"Let Julia's limiter widen a call only if the size_change limiter would too."`
	Patience      int  `setting:"limiter_patience" help:"Rounds of growth that the embedding and size_change limiters allow before they widen."`
	MaxFrames     int  `setting:"limiter_max_frames" help:"Nested frames of one method that the depth limiter allows."`
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{Limiter: "julia", TupleDepth: 3, CompareWithAnchor: true, MaxFrames: 8}
}

// New returns the limiter that s names, which is nil for "none".
func New(s Settings) infer.Limiter {
	switch s.Limiter {
	case "none":
		return nil
	case "embedding":
		return byEmbedding{s.Patience}
	case "size_change":
		return bySizeChange{s.Patience}
	case "depth":
		return byDepth{s.MaxFrames}
	}
	if s.SecondOpinion {
		return secondOpinion{byComplexity{s}, bySizeChange{s.Patience}}
	}
	return byComplexity{s}
}
