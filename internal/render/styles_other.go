//go:build !windows

package render

import "os"

func enableStyles(*os.File) bool { return true }
