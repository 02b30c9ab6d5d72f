import { mount } from 'tilecast';

const hall = { floor: 'cobbles', ceiling: 'stone' };
const level = {
  version: 1,
  textures: {
    stone: 'art/stone.png',
    cobbles: 'art/cobbles.png',
    door: 'art/door-steel.png',
  },
  legend: {
    '#': { wall: 'stone' },
    '.': hall,
    D: { ...hall, door: { texture: 'door' } },
  },
  map: ['#########', '#...D...#', '#.###.#.#', '#.....#.#', '#.#.#D#.#', '#########'],
  fog: { color: '#000', far: 7 },
  player: { x: 1.5, y: 3.5, angle: 0, fov: 95 },
};

const view = await mount(document.querySelector('canvas'), { level });
const { engine, input } = view;
const { camera } = engine;
input.bindings.turnLeft = ['KeyQ', 'ArrowLeft', 'Touch:Left'];
input.bindings.turnRight = ['KeyE', 'ArrowRight', 'Touch:Right'];
let goal = { x: camera.x, y: camera.y, angle: camera.angle, pitch: 0 };
let from = goal;
let progress = 1;

function nextGoal({ forward, strafe, turn }) {
  if (Math.abs(turn) > 0.5) return { ...goal, angle: goal.angle + 90 * Math.sign(turn) };
  if (Math.hypot(forward, strafe) < 0.5) return goal;
  const quarters = Math.round(
    goal.angle / 90 + Math.atan2(strafe, forward) / (Math.PI / 2),
  );
  const [dx, dy] = [Math.cos, Math.sin].map((f) =>
    Math.round(f((quarters * Math.PI) / 2)),
  );
  // `move` says where a body would end up. It changes nothing.
  const { blocked } = engine.move({ x: goal.x, y: goal.y }, dx, dy);
  return blocked ? goal : { ...goal, x: goal.x + dx, y: goal.y + dy };
}

view.on('beforeFrame', (seconds, wishes) => {
  if (progress === 1) [from, goal] = [goal, nextGoal(wishes)];
  if (from !== goal) progress = Math.min((progress % 1) + seconds * 4, 1);
  // The engine must not walk the player too. Only `use` is left as it is.
  Object.assign(wishes, { forward: 0, strafe: 0, turn: 0, look: 0, jump: false });
  for (const key in goal) camera[key] = from[key] + (goal[key] - from[key]) * progress;
  document.querySelector('output').value = `Cell ${goal.x - 0.5}, ${goal.y - 0.5}`;
});
