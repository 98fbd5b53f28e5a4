package cache

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var sizeText = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?(?:([KMGT])(I?)B?|B)$`)

// ParseSize reads a number of bytes such as 500MB, 1.5G or 20GiB. Only 0 needs no unit.
func ParseSize(text string) (int64, error) {
	if text == "0" {
		return 0, nil
	}
	parts := sizeText.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text)))
	if parts == nil {
		return 0, fmt.Errorf("%q is not a size; give a number and a unit, such as 500MB or 20GiB", text)
	}
	size, _ := strconv.ParseFloat(parts[1], 64) // Too many digits give infinity.
	if parts[2] != "" {
		base := 1000.0
		if parts[3] != "" {
			base = 1024
		}
		size *= math.Pow(base, float64(strings.Index("KMGT", parts[2])+1))
	}
	return int64(math.Round(min(size, 1<<60))), nil
}
