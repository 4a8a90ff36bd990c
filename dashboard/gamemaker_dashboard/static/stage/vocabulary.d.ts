// The types that nearly every file of the stage speaks of, so that none has to import them.
type Box = import("./layout.js").Box;
type Circle = import("./layout.js").Circle;
type Frame = import("./frame.js").Frame;
type Painter<S> = import("./frame.js").Painter<S>;
type Pen = import("./paint.js").Pen;
