//go:build !linux

package heap

// UseHugePages does nothing: only Linux takes such advice.
func UseHugePages() {}
