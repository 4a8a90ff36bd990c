import { Stage } from "../stage/stage.js";
import { listen } from "./listen.js";

const options = new URLSearchParams(location.search);
const stage = new Stage(document.body, {
  transparent: !options.has("solid"),
  story: true,
  sound: options.has("mute") ? "off" : "on",
});

listen((view) => stage.show(view));
