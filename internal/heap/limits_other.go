//go:build !linux

package heap

// limits finds none: only those of Linux are known.
func limits() []limit { return nil }
