package archive

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/setup"
)

// describePlugins has a line for each part of the engine that the plug-ins change. A plug-in is a
// function, so only what it does to the engine's configuration can be looked at.
func describePlugins(c setup.Config) []string {
	const longest = 200
	if len(c.Plugins) == 0 {
		return nil
	}
	changed := reflect.ValueOf(c.Assemble())
	lines := []string{fmt.Sprint(len(c.Plugins), " given")}
	c.Plugins = nil
	stock := reflect.ValueOf(c.Assemble())
	for i := range changed.NumField() {
		text := describe(changed.Field(i), map[uintptr]bool{})
		if text == describe(stock.Field(i), map[uintptr]bool{}) {
			continue
		}
		if len(text) > longest {
			text = fmt.Sprintf("%.*s… %.8x", longest, text, sha256.Sum256([]byte(text)))
		}
		lines = append(lines, changed.Type().Field(i).Name+": "+text)
	}
	return lines
}

// describe spells a value with no address in it, which fmt cannot, so that every process spells it alike.
func describe(v reflect.Value, seen map[uintptr]bool) string {
	var parts []string
	switch v.Kind() {
	case reflect.Invalid:
		return "nil"
	case reflect.Interface:
		return describe(v.Elem(), seen)
	case reflect.Func:
		return "func " + runtime.FuncForPC(v.Pointer()).Name()
	case reflect.Chan, reflect.UnsafePointer, reflect.Uintptr:
	case reflect.Pointer:
		if !v.IsNil() && !seen[v.Pointer()] {
			seen[v.Pointer()] = true
			return "&" + describe(v.Elem(), seen)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			parts = append(parts, v.Type().Field(i).Name+":"+describe(v.Field(i), seen))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			parts = append(parts, describe(v.Index(i), seen))
		}
	case reflect.Map:
		// Entries come in any order, so none may hide a pointer from the next.
		for key, value := range v.Seq2() {
			parts = append(parts, describe(key, maps.Clone(seen))+":"+describe(value, maps.Clone(seen)))
		}
		slices.Sort(parts)
	default:
		return fmt.Sprintf("%v(%#v)", v.Type(), v)
	}
	return v.Type().String() + "{" + strings.Join(parts, " ") + "}"
}
