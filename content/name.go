package content

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Normal returns the form in which class, role and property names are compared:
// letter case and surrounding space are ignored, and "-", "_" and a space are the same.
func Normal(name string) string {
	for _, b := range []byte(name) {
		if (b < 'a' || b > 'z') && b != '-' {
			return strings.Map(normalRune, strings.TrimSpace(name))
		}
	}
	return name
}

func normalRune(r rune) rune {
	if r == '_' || r == ' ' {
		return '-'
	}
	return unicode.ToLower(r)
}

// SameName reports whether two names have the same Normal form. It allocates nothing.
func SameName(a, b string) bool {
	a, b = strings.TrimSpace(a), strings.TrimSpace(b)
	for _, r := range a {
		other, size := utf8.DecodeRuneInString(b)
		if size == 0 || normalRune(r) != normalRune(other) {
			return false
		}
		b = b[size:]
	}
	return b == ""
}

// Key stands for a name in an actor's state, which cannot hold strings.
type Key uint32

// KeyOf returns the Key of a name that is in Normal form. It allocates nothing.
func KeyOf(name string) Key { return Key(2166136261).followedBy(name) }

func (key Key) followedBy(name string) Key {
	for i := range len(name) {
		key = (key ^ Key(name[i])) * 16777619
	}
	return key
}

// Suggest returns the cure for an unknown name: the known name that is nearest to it, or else the choices.
func Suggest(unknown string, known []string) string {
	if nearest, ok := Nearest(unknown, known); ok {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	if len(known) == 0 {
		return "there are none to choose from"
	}
	const mostListed = 24
	if len(known) > mostListed {
		known = append(slices.Clone(known[:mostListed]), "...")
	}
	return "choose from " + strings.Join(known, ", ")
}

// Nearest returns the known name that unknown is most likely a slip for, if there is one.
func Nearest(unknown string, known []string) (nearest string, ok bool) {
	typed := []rune(Normal(unknown))
	best := 2 + len(typed)/4
	for _, name := range known {
		meant := []rune(Normal(name))
		if len(typed) > 100 || len(meant) > 100 {
			continue
		}
		if slips := editDistance(typed, meant); slips < best && slips < len(meant) {
			best, nearest, ok = slips, name, true
		}
	}
	return nearest, ok
}

// editDistance counts the insertions, deletions, changes and swaps that turn a into b.
func editDistance(a, b []rune) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			if i == 0 || j == 0 {
				cost[i][j] = i + j
				continue
			}
			cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
			if a[i-1] == b[j-1] {
				cost[i][j] = min(cost[i][j], cost[i-1][j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				cost[i][j] = min(cost[i][j], cost[i-2][j-2]+1)
			}
		}
	}
	return cost[len(a)][len(b)]
}
