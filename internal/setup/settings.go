package setup

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/inferlab/inferlab/constprop"
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/infer/limit"
	"github.com/inferlab/inferlab/internal/engine/opt"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/semiconcrete"
	"github.com/inferlab/inferlab/tuned"
)

// Settings holds a value for every setting. Start from [Defaults] or a [Profile].
type Settings struct {
	Infer        infer.Settings        `group:"Inference"`
	Limit        limit.Settings        `group:"Recursion limiter"`
	ConstProp    constprop.Settings    `group:"Const-prop"`
	SemiConcrete semiconcrete.Settings `group:"Semi-concrete evaluation"`
	Tuned        tuned.Settings        `group:"Proposals"`
	Optimiser    opt.Settings          `group:"Optimiser"`
	Lattice      lattice.Settings      `group:"Merging and size limits"`
	Builtins     builtin.Settings      `group:"Builtins"`

	declared declared
}

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings {
	return Settings{
		Infer: infer.Defaults(), Limit: limit.Defaults(), ConstProp: constprop.Defaults(), SemiConcrete: semiconcrete.Defaults(),
		Tuned: tuned.Defaults(), Optimiser: opt.Defaults(), Lattice: lattice.Defaults(), Builtins: builtin.Defaults(),
	}
}

// maxNumber keeps sums and products of numeric settings from overflowing.
const maxNumber = 1_000_000

// Setting describes one setting.
type Setting struct {
	Key, Help, Group string
	// Values lists what a switch or a choice can be. It is nil for a whole number.
	Values []string

	kind  reflect.Kind
	field []int
}

var table = sync.OnceValue(func() []Setting { return describeFields(reflect.TypeFor[Settings](), "", nil) })

func describeFields(t reflect.Type, group string, path []int) []Setting {
	var rows []Setting
	for i := range t.NumField() {
		field, index := t.Field(i), append(slices.Clip(path), i)
		row := Setting{Key: field.Tag.Get("setting"), Help: field.Tag.Get("help"), Group: group, kind: field.Type.Kind(), field: index}
		switch row.kind {
		case reflect.Struct:
			if own := field.Tag.Get("group"); own != "" {
				row.Group = own
			}
			rows = append(rows, describeFields(field.Type, row.Group, index)...)
			continue
		case reflect.Bool:
			row.Values = []string{"false", "true"}
		case reflect.String:
			row.Values = strings.Split(field.Tag.Get("values"), ",")
		}
		if row.Key != "" {
			rows = append(rows, row)
		}
	}
	return rows
}

// Find returns the setting with that key. The error names the nearest valid one.
func (s Settings) Find(key string) (Setting, error) {
	if i := slices.IndexFunc(table(), func(s Setting) bool { return s.Key == key }); i >= 0 {
		return table()[i], nil
	}
	var keys []string
	for _, setting := range s.Table() {
		if setting.Key == key {
			return setting, nil
		}
		keys = append(keys, setting.Key)
	}
	return Setting{}, errors.New(suggest.Unknown("setting", key, keys))
}

// IsChoice reports a setting that picks one of several named rules.
func (setting Setting) IsChoice() bool { return setting.kind == reflect.String }

// Of spells the setting's value in s, as [Settings.Set] reads it. It is "" for a plug-in's that s lacks.
func (setting Setting) Of(s Settings) string {
	if setting.field == nil {
		value, _ := s.declared.value(setting.Key)
		return value
	}
	return fmt.Sprint(reflect.ValueOf(&s).Elem().FieldByIndex(setting.field))
}

// Alternatives lists the values worth trying in place of the one in s: every other choice, or a very low and a very high number.
func (setting Setting) Alternatives(s Settings) []string {
	const factor, least = 20, 16
	current, values := setting.Of(s), slices.Clone(setting.Values)
	if values == nil {
		n, _ := strconv.Atoi(current) // Of spells a number
		values = []string{"0", strconv.Itoa(min(max(n*factor, least), maxNumber))}
	}
	return slices.DeleteFunc(values, func(v string) bool { return v == current })
}

// Set changes one setting. An unknown key's error names the nearest valid one.
func (s *Settings) Set(key, value string) error {
	setting, err := s.Find(key)
	if err != nil {
		return err
	}
	field := reflect.ValueOf(s).Elem().FieldByIndex(setting.field)
	switch n, err := strconv.Atoi(value); {
	case setting.Values == nil && (err != nil || n < 0 || n > maxNumber):
		return fmt.Errorf("%s takes a whole number from 0 to %d, not %q", key, maxNumber, value)
	case setting.field == nil:
		s.declared = s.declared.with(key, n)
	case setting.Values == nil:
		field.SetInt(int64(n))
	case !slices.Contains(setting.Values, value):
		return fmt.Errorf("%s takes %s, not %q", key, strings.Join(setting.Values, " or "), value)
	case setting.kind == reflect.Bool:
		field.SetBool(value == "true")
	default:
		field.SetString(value)
	}
	return nil
}

// Change gives one setting a value.
type Change struct{ Key, Value string }

// String spells the change as --set takes it.
func (c Change) String() string { return c.Key + "=" + c.Value }

// Apply makes the changes in order, up to the first that is not valid.
func (s *Settings) Apply(changes ...Change) error {
	for _, change := range changes {
		if err := s.Set(change.Key, change.Value); err != nil {
			return err
		}
	}
	return nil
}

// ChangesTo lists what turns s into other, in the table's order.
func (s Settings) ChangesTo(other Settings) []Change {
	var changes []Change
	for _, setting := range s.Table() {
		if value := setting.Of(other); value != setting.Of(s) && (value != "" || setting.field != nil) {
			changes = append(changes, Change{setting.Key, value})
		}
	}
	return changes
}
