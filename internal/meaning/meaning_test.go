package meaning

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func evaluate(expression string) (bool, error) {
	m, err := Compile(expression, map[string]int{"Ann": 0, "Bob": 1, "Zoë": 2, "india": 3}, []float64{10, 20, 40, math.NaN()})
	if err != nil {
		return false, err
	}
	return m.Holds([]int{0, 1, 2, 1})
}

func TestExpressionsMeanWhatTheyDoInPython(t *testing.T) {
	for expression, wanted := range map[string]bool{
		"Ann < Bob == india < Zoë":                  true,
		"Ann < Zoë < Bob":                           false,
		"not Ann == Bob and Ann == 0":               true,
		"Ann == 1 and Bob == 0 or Zoë == 2":         true,
		"10 - 4 - 3 == 3 and 2 + 3 * 4 == 14":       true,
		"(Ann - 1) % 4 == 3 and -7 // 2 == -4":      true,
		"v[Zoë] == 2 * v[Bob] and v[-2] / 16 > 2.5": false,
		"{Ann, Bob, india} == {1, 0}":               true,
		"(Ann, Bob) == (1, 0)":                      false,
		"{Ann, Bob} in ({2, 3}, {0, 1})":            true,
		"Bob not in (india,)":                       false,
		"{Ann} < {0, 1} and not {Ann} & {Bob}":      true,
		"(Ann == 0) + (Bob == 1) == 2":              true,
		"(Ann == 0) ^ (Bob == 1)":                   false,
		"Ann if Bob else Zoë":                       false,
		"abs(Ann - Zoë) == max(Bob, Zoë) == 2":      true,
		"sum(v[x] for x in (Ann, Zoë) if x) == 40":  true,
		"all(x < Zoë for x in [Ann, Bob, 2])":       false,
		"sorted([Zoë, Ann])[0] == len({1, 1}) - 1":  true,
	} {
		holds, err := evaluate(expression)
		require.NoError(t, err, expression)
		assert.Equal(t, wanted, holds, expression)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for expression, message := range map[string]string{
		"Dee == 1":      `"Dee" in the meaning is not an option`,
		"Ann = 1":       `from "= 1" on`,
		"Ann ==":        "not complete",
		"pow(Ann, 2)":   `"pow" is not one of the functions`,
		"v[4]":          "there is no item [4]",
		"v[3] + 1":      "has no number",
		"Bob / Ann":     "division by zero",
		"Ann in Bob":    "a number is used as a collection",
		"{Ann} + 1 > 0": "a collection is used as a number",
	} {
		_, err := evaluate(expression)
		assert.ErrorContains(t, err, message, expression)
	}
}
