import { leaveMark, mount } from 'tilecast';
import { attachAudio } from 'tilecast/audio';

const view = await mount(document.querySelector('canvas'), {
  level: 'shooter/depot.json',
  features: ['saves', 'actors', 'flight', 'flatSprites'],
  height: 360,
  bindings: {
    fire: ['Mouse0', 'Space', 'Pad7', 'Touch:Fire'],
    swap: ['KeyR', 'WheelUp', 'WheelDown', 'Pad3', 'Touch:Swap'],
    jump: [],
  },
});
const { engine } = view;
const { camera } = engine;
const audio = attachAudio(view);
const journey = await view.journey();

// All state lives in the `data` of the player and of sprites, so a save holds it all.
const me = () => engine.player.spec.data;
let checkpoint = journey.save();
engine.on('teleport', () => (checkpoint = journey.save()));

const RADIANS = Math.PI / 180;
const chest = ({ x, y, ground }) => ({ x, y, z: ground + 0.4 });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
function toward(from, to, speed) {
  const scale = speed / (distance(from, to) || 1);
  return {
    x: (to.x - from.x) * scale,
    y: (to.y - from.y) * scale,
    z: (to.z - from.z) * scale,
  };
}

/** Adds a glowing sprite at an absolute height. */
function spawn(texture, { x, y, z }, fields) {
  engine.sprites.add({
    texture,
    x,
    y,
    z: z - engine.floorAt(x, y),
    blend: 'add',
    ...fields,
  });
}

function sparks(at, normal, count) {
  for (let n = 0; n < count; n++) {
    const [x, y, z] = [normal.x, normal.y, normal.z].map(
      (out, axis) => out + Math.sin(n * (axis + 7)),
    );
    spawn('spark', at, { velocity: { x, y, z: z + 1 }, gravity: 8, lifetime: 0.5 });
  }
}

function hurt(sprite, damage) {
  if (sprite.removed || !(sprite.data?.health > 0)) return;
  sprite.data.health -= damage;
  const isDead = sprite.data.health <= 0;
  if (sprite.id === 'barrel') {
    if (isDead) explode(chest(sprite), sprite);
    return;
  }
  sprite.stop();
  sprite.set({ tint: isDead ? 'white' : '#f88', solid: !isDead });
  sprite.play(isDead ? 'die' : 'flinch', isDead ? undefined : 'walk');
  audio.play(isDead ? 'fiend-death' : 'fiend-pain', { at: sprite });
  if (isDead) me().kills++;
}

function hurtPlayer(damage, from) {
  me().health -= damage;
  engine.player.push(toward(from, camera, damage / 5));
  engine.player.shake(damage / 10);
  if (me().health <= 0) void journey.restore(checkpoint);
}

function explode(at, source) {
  source.remove();
  spawn('explosion', { ...at, z: at.z - 0.6 }, { lifetime: 0.6 });
  sparks(at, { x: 0, y: 0, z: 1 }, 40);
  audio.play('explosion', { at });
  const damageAt = (to) => (engine.canSee(at, to) ? 40 * (2 - distance(at, to)) : 0);
  for (const sprite of Array.from(engine.sprites)) {
    if (sprite.data && damageAt(chest(sprite)) > 0) hurt(sprite, damageAt(chest(sprite)));
  }
  if (damageAt(camera) > 0) hurtPlayer(Math.ceil(damageAt(camera) / 2), at);
}

function fire() {
  const { x, y, z, angle, pitch } = camera;
  const slope = Math.tan(pitch * RADIANS);
  const isRocket = engine.player.spec.hand === 'launcher';
  if (isRocket && me().rockets === 0) return;
  engine.player.playHand();
  audio.play(isRocket ? 'rocket' : 'shot');
  if (isRocket) {
    me().rockets--;
    const velocity = {
      x: 9 * Math.cos(angle * RADIANS),
      y: 9 * Math.sin(angle * RADIANS),
      z: 9 * slope,
    };
    return spawn(
      'rocket',
      { x, y, z: z - 0.1 },
      { id: 'rocket', velocity, angle, blend: 'normal' },
    );
  }
  for (const spread of [-2, 0, 2]) {
    const sprites = (sprite) => sprite.data?.health > 0;
    const hit = engine.castRay(x, y, angle + spread, { z, slope, sprites });
    if (hit?.thing.kind === 'sprite') hurt(hit.thing, 6);
    else if (hit) sparks(hit.point, hit.normal, 4);
    leaveMark(engine, hit, 'bullet-mark');
  }
}

/** A fiend idles until it sees the player. Then it chases, and stops now and then to attack. */
function think(fiend) {
  const { texture } = fiend.spec;
  const sees = distance(chest(fiend), camera) < 9 && engine.canSee(fiend, camera);
  if (texture === 'fiend-idle' && sees) {
    fiend.play('walk');
    audio.play('fiend-alert', { at: fiend });
  } else if (texture === 'fiend-walk' && sees && ++fiend.data.rage % 6 === 0) {
    fiend.stop();
    fiend.set({ angle: Math.atan2(camera.y - fiend.y, camera.x - fiend.x) / RADIANS });
    fiend.play('attack', 'walk');
  } else if (texture === 'fiend-walk') fiend.walkTo(camera, { speed: 1.1 });
}

engine.on('animationend', ({ thing, texture }) => {
  if (thing.kind !== 'sprite') return;
  if (texture === 'fiend-flinch') thing.set({ tint: 'white' });
  if (texture !== 'fiend-attack') return;
  const velocity = toward(chest(thing), { ...camera, z: camera.z - 0.15 }, 5);
  spawn('fireball', chest(thing), { id: 'fireball', velocity, hitsPlayer: true });
  audio.play('fiend-attack', { at: thing });
});

engine.on('collide', ({ thing, id, hit }) => {
  if (!id) return;
  const at = { ...hit.point, x: thing.x, y: thing.y };
  leaveMark(engine, hit, 'scorch', { size: id === 'rocket' ? 0.75 : 0.3 });
  if (id === 'rocket') return explode(at, thing);
  thing.remove();
  if (hit.thing.kind === 'sprite') hurt(hit.thing, 10);
  if (hit.surface === 'player') hurtPlayer(15, at);
});

engine.on('step', () => {
  const sinceShot = engine.time - engine.player.handSince;
  engine.lights.get('muzzle').set({ on: sinceShot < 0.07 });
  if (view.input.held('fire') && sinceShot > 0.5) fire();
  if (Math.round(engine.time * 60) % 20 > 0) return;
  for (const thing of engine.find('fiend')) if (thing.kind === 'sprite') think(thing);
});

view.on('action', (action, down) => {
  const hand = engine.player.spec.hand === 'shotgun' ? 'launcher' : 'shotgun';
  if (action === 'swap' && down) engine.player.set({ hand });
});

engine.canPickUp = ({ item }) => item !== 'medkit' || me().health < 100;
engine.on('pickup', ({ item }) => {
  if (item === 'medkit') me().health = Math.min(me().health + 40, 100);
  if (item === 'ammo') me().rockets += 3;
});

view.on('overlay', (context, { width, height }) => {
  const { health, rockets, kills } = me();
  const status = `Health ${health} · Rockets ${rockets} · Kills ${kills}`;
  context.fillStyle = '#ffc857';
  context.fillRect(width / 2 - 4, height / 2, 9, 1);
  context.fillRect(width / 2, height / 2 - 4, 1, 9);
  const output = document.querySelector('output');
  if (output.value !== status) output.value = status;
});
