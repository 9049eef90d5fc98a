package heap

import (
	"fmt"
	"os"
	"syscall"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

func limits() (all []limit) {
	var size, resident, data, other uint64 // in pages
	if usage, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(usage), &size, &resident, &other, &other, &other, &data) // what is not read counts as 0
	}
	add := func(name string, bytes, pagesUsed uint64) {
		const leastRoom = 16 << 20 // with less, only trying can tell
		used := min(bytes, pagesUsed*uint64(os.Getpagesize()))
		all = append(all, limit{name, bytes, max(bytes-used, leastRoom)})
	}
	var bound syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_DATA, &bound) == nil {
		add("ulimit -d", bound.Cur, data)
	}
	if syscall.Getrlimit(syscall.RLIMIT_AS, &bound) == nil {
		add("ulimit -v", bound.Cur, size)
	}
	if bytes, err := memlimit.FromCgroup(); err == nil {
		add("the container", bytes, resident)
	}
	return all
}
