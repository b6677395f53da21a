// Plays the frames that differences.py stored. All their markup was escaped when it was written.
// biome-ignore lint/suspicious/noRedundantUseStrict: a page holds this as a plain script
"use strict";

const byId = (id) => document.getElementById(id);
const film = JSON.parse(byId("film").textContent);
const lastFrame = film.frames.length - 1;
const timeOf = (frame) => film.frames[frame][1];

// A slot is a function that shows a list of snippets.
function partSlot(id) {
  return (lines) => {
    byId(id).innerHTML = lines.join("");
  };
}

function patchSlot(layers, x, y) {
  const groups = [];
  return (snippets) =>
    snippets.forEach((snippet, layer) => {
      if (snippet && !groups[layer]) {
        groups[layer] = layers[layer].appendChild(layers[layer].cloneNode());
        groups[layer].setAttribute("transform", `translate(${x} ${y})`);
      }
      if (groups[layer]) groups[layer].innerHTML = snippet;
    });
}

const slots = film.parts.map(partSlot);
film.boards.forEach(({ across, down, width, height }, board) => {
  const layers = document.querySelectorAll(".layers")[board].children;
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      slots.push(patchSlot(layers, column * width, row * height));
    }
  }
});

let current = 0;
let shown = [];
let animation = null;

function show(frame) {
  current = Math.max(0, Math.min(frame, lastFrame));
  const wanted = [];
  for (const changes of film.frames.slice(0, current + 1)) {
    for (let i = 2; i < changes.length; i += 2) wanted[changes[i]] = changes[i + 1];
  }
  wanted.forEach((content, slot) => {
    if (content !== shown[slot]) slots[slot](film.contents[content].map((n) => film.snippets[n]));
  });
  shown = wanted;
  byId("slider").value = current;
  byId("step").textContent = film.frames[current][0].toLocaleString("en");
}

function pause() {
  cancelAnimationFrame(animation);
  animation = null;
  byId("play").textContent = "Run";
}

function run() {
  if (current === lastFrame) show(0);
  const start = performance.now() - timeOf(current);
  function tick() {
    let frame = current;
    while (frame < lastFrame && timeOf(frame + 1) <= performance.now() - start) frame++;
    if (frame !== current) show(frame);
    if (frame === lastFrame) pause();
    else animation = requestAnimationFrame(tick);
  }
  byId("play").textContent = "Pause";
  tick();
}

function goTo(frame) {
  pause();
  show(frame);
}

const actions = {
  play: () => (animation === null ? run() : pause()),
  first: () => goTo(0),
  back: () => goTo(current - 1),
  forward: () => goTo(current + 1),
  last: () => goTo(lastFrame),
};
const keys = {
  " ": "play",
  Home: "first",
  End: "last",
  ArrowLeft: "back",
  ",": "back",
  PageUp: "back",
  ArrowRight: "forward",
  ".": "forward",
  PageDown: "forward",
};

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("slider").oninput = (event) => goTo(Number(event.target.value));
document.onkeydown = (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!(event.repeat && event.key === " ")) actions[keys[event.key]]();
};
// Firefox would also click the button in focus when Space comes up.
document.onkeyup = (event) => {
  if (event.key === " ") event.preventDefault();
};
show(0);
