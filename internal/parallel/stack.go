package parallel

// GrowStack makes room for deep calls while a goroutine's stack is still shallow.
// Go would otherwise double it several times, and look up every frame each time
// in tables that a new process has yet to page in.
func GrowStack() { makeRoom(false) }

// makeRoom needs the room for a call that it never makes.
//
//go:noinline
func makeRoom(call bool) {
	if call {
		occupy([48 << 10]byte{})
	}
}

//go:noinline
func occupy([48 << 10]byte) {}
