import { Stage } from "../stage/stage.js";
import { widget } from "./component.js";

/** @typedef {import("./component.js").Component<import("../stage/view.js").View>} Mount */

export default widget(
  (root) => new Stage(root),
  (stage, /** @type {Mount} */ mount) => stage.show(mount.data),
);
