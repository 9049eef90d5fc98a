package setup

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// pluginGroup is the Group of the settings that plug-ins declare.
const pluginGroup = "Plug-ins"

// declared holds the settings of plug-ins, a line for each: its key, value and help, between tabs.
// It is text so that Settings can still be copied and compared.
type declared string

func (d declared) rows() (rows [][]string) {
	for line := range strings.Lines(string(d)) {
		rows = append(rows, strings.SplitN(strings.TrimSuffix(line, "\n"), "\t", 3))
	}
	return rows
}

func (d declared) value(key string) (value string, found bool) {
	for _, row := range d.rows() {
		if row[0] == key {
			return row[1], true
		}
	}
	return "", false
}

func (d declared) with(key string, value int) (changed declared) {
	for _, row := range d.rows() {
		if row[0] == key {
			row[1] = strconv.Itoa(value)
		}
		changed += declared(strings.Join(row, "\t") + "\n")
	}
	return changed
}

// declare adds a setting unless it is there, and returns its value.
func (s *Settings) declare(key string, usual int, help string) int {
	if value, found := s.declared.value(key); found {
		n, _ := strconv.Atoi(value) // it was written as a number
		return n
	}
	if key == "" || strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789_") != "" || slices.ContainsFunc(table(), func(own Setting) bool { return own.Key == key }) {
		panic(fmt.Sprintf("a plug-in declares the setting %q, which needs a new name of lower-case letters, digits and _", key))
	}
	s.declared += declared(fmt.Sprintf("%s\t%d\t%s\n", key, usual, strings.Join(strings.Fields(help), " ")))
	return usual
}

// Declaring returns s with the settings that the plug-ins declare, which can then be changed like any other.
func (s Settings) Declaring(plugins ...Plugin) Settings {
	if len(plugins) > 0 {
		_, s = Config{Settings: s, Plugins: plugins}.assemble()
	}
	return s
}

// Table describes every setting of s, group by group: the built-in ones, and then those of plug-ins.
func (s Settings) Table() []Setting {
	rows := slices.Clone(table())
	for _, row := range s.declared.rows() {
		rows = append(rows, Setting{Key: row[0], Help: row[2], Group: pluginGroup, kind: reflect.Int})
	}
	return rows
}
