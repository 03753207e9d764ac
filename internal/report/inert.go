package report

import (
	"bytes"
	"fmt"
)

// Inert escapes the control characters from U+0080 to U+009F. JSON lets them stand, but some terminals obey them.
func Inert(json []byte) []byte {
	const lead = 0xc2
	if bytes.IndexByte(json, lead) < 0 {
		return json
	}
	var escaped []byte
	for i := 0; i < len(json); i++ {
		if json[i] == lead && i+1 < len(json) && json[i+1] <= 0x9f {
			i++
			escaped = fmt.Appendf(escaped, `\u%04x`, json[i])
		} else {
			escaped = append(escaped, json[i])
		}
	}
	return escaped
}
