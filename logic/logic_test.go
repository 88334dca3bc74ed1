package logic_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tickcade/tickcade/logic"
)

type values map[string]int

func (v values) Variable(name string) int { return v[name] }

var held = values{"lamp": 1, "keys": 2, "red": 1, "coins": 25, "boss-dead": 0, "debt": -3, "clé": 4}

func TestConditions(t *testing.T) {
	for text, want := range map[string]bool{
		"": true, "  ": true, "lamp": true, "LAMP": true, "blue": false, "debt": true, "true": true, "false": false,
		"not boss-dead": true, "not Boss_Dead": true, "not not lamp": true, "not keys = 2": false,
		"keys >= 2 and (red or blue)": true, "keys>=3 and(red or blue)": false,
		"red or blue and boss-dead": true, "(red or blue) and boss-dead": false,
		"keys = 2": true, "keys == 2": true, "keys != 2": false, "keys < 2": false, "keys <= 2": true, "keys > 1": true,
		"coins > keys": true, "2 = keys": true, "debt = -3": true, "debt<-3": false, "lamp = true": true,
		"cle\u0301 = 4": true, "keys\u00a0=\n2": true,
	} {
		condition, err := logic.ParseCondition(text)
		if err != nil || condition.Holds(held) != want {
			t.Errorf("%q is %v, %v; want %v", text, !want, err, want)
		}
	}
}

func TestChanges(t *testing.T) {
	for text, want := range map[string]values{
		"":                     {},
		"hat":                  {"hat": 1},
		"keys += 1":            {"keys": 3},
		"coins -= 10, hat":     {"coins": 15, "hat": 1},
		"coins-=10,hat,":       {"coins": 15, "hat": 1},
		"red = not red":        {"red": 0},
		"not lamp":             {"lamp": 0},
		"a = keys, a += a":     {"a": 4},
		"rich = coins > 20":    {"rich": 1},
		"debt = -5":            {"debt": -5},
		"keys += 2147483647":   {"keys": 2147483647},
		"debt -= 2147483647":   {"debt": -2147483648},
		"boss_dead, room-2= 7": {"boss-dead": 1, "room-2": 7},
	} {
		changes, err := logic.ParseChanges(text)
		got, all := maps.Clone(held), maps.Clone(held)
		for _, change := range changes {
			got[change.Variable] = change.Result(got)
		}
		maps.Copy(all, want)
		if diff := cmp.Diff(all, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestMistakesHaveAPlaceAndACure(t *testing.T) {
	for text, want := range map[string]string{
		"keys >=":                  "it ends too soon; add a variable or a number",
		"boss dead":                `"dead", at character 6, cannot stand there; write "and", "or" or a comparison such as ">= 2"`,
		"red && blue":              `"&&", at character 5, cannot stand there; write "and"`,
		"!red":                     `"!", at character 1, cannot stand there; write "not"`,
		"(red or blue":             `it ends too soon; add ")" to close the bracket at character 1`,
		"é and or":                 `"or", at character 7, cannot stand there; write a variable or a number`,
		"keys > 1.5":               `"1.5", at character 8, is no value of a variable`,
		"keys > 9999999999":        "write a whole number from",
		"1 < keys < 3":             `"<", at character 10`,
		"keys += 1":                `"+=", at character 6`,
		strings.Repeat("(", 50000): "past the limit of 1000 characters",
	} {
		if _, err := logic.ParseCondition(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gives %v, want %s", text, err, want)
		}
	}
	for text, want := range map[string]string{
		"keys + 1":        `"+", at character 6, cannot stand there; write a comma, "=", "+=" or "-="`,
		"keys == 1":       `"==", at character 6`,
		"keys = keys + 1": `"+", at character 13`,
		"red; blue":       `";", at character 4, cannot stand there; write ","`,
		"red and blue":    `"and", at character 5`,
		"3 = keys":        "write the name of a variable",
		"keys +=":         "it ends too soon",
	} {
		if _, err := logic.ParseChanges(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestWhatIsReadAndSet(t *testing.T) {
	condition, _ := logic.ParseCondition("a and not (b or a > c)")
	changes, _ := logic.ParseChanges("a += 1, b = not b, c = d, a -= e")
	if got := fmt.Sprint(condition.Reads(), changes.Sets(), changes.Reads()); got != "[a b c] [a b c] [d e]" {
		t.Error(got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("keys >= 2 and (red or not blue)")
	f.Add("coins -= 10, hat, red = not red")
	f.Fuzz(func(t *testing.T, text string) {
		var names []string
		if condition, err := logic.ParseCondition(text); err == nil {
			condition.Holds(held)
			names = condition.Reads()
		}
		if changes, err := logic.ParseChanges(text); err == nil {
			for _, change := range changes {
				change.Result(held)
			}
			names = append(names, changes.Sets()...)
		}
		for _, name := range names {
			if name == "" {
				t.Errorf("%q names a variable with no name", text)
			}
		}
	})
}
