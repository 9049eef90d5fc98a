// Package lab is the library's front door. It loads a Julia program, puts an engine together
// from a profile and any plug-ins, and answers, compares and explains the program's queries.
//
// The queries of one call share a code cache, in order, as they would in one Julia session.
// Each call, and each side of a comparison, starts with an empty one.
package lab
