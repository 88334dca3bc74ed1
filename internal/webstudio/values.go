//go:build js

package main

import "syscall/js"

// exception is why a promise failed.
type exception struct{ name, message string }

func (e exception) Error() string { return e.name + ": " + e.message }

// await waits for a promise. A tick may call it, but a callback from the page may not.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		reason := js.Global().Call("Object", args[0]) // it may be null
		err = exception{reason.Get("name").String(), reason.Get("message").String()}
		close(settled)
		return nil
	})
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

// bytesOf copies an ArrayBuffer or a Uint8Array.
func bytesOf(buffer js.Value) []byte {
	array := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
