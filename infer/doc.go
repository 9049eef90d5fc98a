// Package infer is the abstract interpreter: it finds an element for every
// statement of a method, and of everything the method calls, as Julia's compiler does.
//
// An Engine holds one program's code cache. Each call in a body goes through the same steps:
//
//	dispatch -> Limiter -> plain inference -> concrete evaluation -> Gates -> Strategies
//
// Plain inference sees only the argument types. It is cached by instance and age, and
// recursive calls are solved together as one cycle. The later steps use what else is known of
// the arguments, and their result is kept only if it is no wider than the plain one.
//
// The engine does the bookkeeping and holds no opinion on what is worthwhile. Those
// decisions belong to the plug-ins named in Config. Packages limit, constprop and
// semiconcrete hold Julia's, and use nothing that other plug-ins cannot.
package infer
