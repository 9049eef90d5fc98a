package world

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// Any two types Type{<:T} overlap in Type{Union{}}, so a call with one would match every method
// with another. Base defines methods such as convert(::Type{Union{}}, slurp...) to take that case,
// and once a search has found one it looks no further there (typemap_slurp_search).

// maxUnhashed is the most methods that Julia keeps in a plain list, where it takes no such shortcut.
const maxUnhashed = 6

// bottomStep ends the path of a call's argument that is Type{Union{}} and nothing else.
const bottomStep path = "None"

// settleBottoms narrows the call's shape at each argument whose Type{Union{}} one method takes.
func (s *search) settleBottoms() {
	call := s.shape
	for i, param := range call.params {
		switch {
		case param.TypeParam() == types.Bottom:
			call.places[i] = place{typeStep + bottomStep, true}
		case call.places[i].holdsBottom && s.hasSlurpAt(i):
			call.places[i].holdsBottom = false
		}
	}
}

func (s *search) hasSlurpAt(i int) bool {
	found, seen := false, 0
	s.w.candidates(s.table, &shape{params: s.shape.params[:1], places: s.shape.places[:1], varargs: true}, func(e *entry) bool {
		seen++
		found = found || s.slurps(e, i) && s.exists(e)
		return !found || seen <= maxUnhashed
	})
	return found && seen > maxUnhashed
}

// slurps reports whether e takes the call's first arguments, then Type{Union{}} as argument i, and then anything.
func (s *search) slurps(e *entry, i int) bool {
	u, params := s.w.Types, e.method.Sig.Unwrap().Params()
	if len(params) != i+2 || params[i].TypeParam() != types.Bottom || params[i+1] != types.AnyTuple.Params()[0] {
		return false
	}
	head := append(slices.Clone(s.shape.params[:i]), params[i])
	return u.Subtype(u.Rewrap(u.Tuple(head...), s.sig), e.method.Sig)
}
