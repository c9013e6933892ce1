package tomlfile

import (
	"roan/rules"
	"roan/sheet"
)

// table is one TOML table, being read or written. A writer only looks through
// the pointers, and leaves out a value that equals its default.
type table interface {
	// require makes a key an error to lack, and always written.
	require(key string)
	// always writes a key even at its default, for people to see.
	always(key string)

	text(key string, value *string)
	texts(key string, value *[]string)
	bytes(key string, value *string)
	flag(key string, value *bool)
	number(key string, value *int, otherwise int)
	box(key string, value *rules.Box)
	// phrase is words that may stand in place of a key's usual value.
	phrase(key, phrase string, says *bool)
	word(key string, index *int, words []string, otherwise int)

	// inline and section are tables that appear once; a writer skips one that is not wanted.
	inline(key string, wanted bool, keys func(table))
	section(key string, wanted bool, keys func(table))
	// length and element are an array of tables.
	length(key string, have int) int
	element(key string, index int, unknown *sheet.Unknown, keys func(table))

	// reads tells a reader from a writer, for a value that is kept in another shape than the file's.
	reads() bool
	fail(format string, args ...any)
}

func list[T any](t table, key string, elements *[]T, unknown func(*T) *sheet.Unknown, keys func(table, *T)) {
	if n := t.length(key, len(*elements)); n != len(*elements) {
		*elements = make([]T, n)
	}
	for i := range *elements {
		element := &(*elements)[i]
		t.element(key, i, unknown(element), func(t table) { keys(t, element) })
	}
}

func slotKey(t table, key string, slot *sheet.Slot, otherwise sheet.Slot) {
	t.number(key, (*int)(slot), int(otherwise))
}
