// Once any WebAssembly memory has grown, V8 checks every typed array in that thread for detaching, which costs
// the baseline about a seventh of its speed. So it is timed too in a thread that has no WebAssembly.
import type { Camera, Size } from 'tilecast';
import { type ClassicFrame, type ClassicWorld, drawClassic } from '../baseline';

export interface Task extends Size {
  classic: ClassicWorld;
  poses: Camera[];
}

let world: ClassicFrame;
let poses: Camera[];

/** A task sets the scene, and each empty message draws a lap of it. */
addEventListener('message', ({ data: task }: MessageEvent<Task | null>) => {
  if (task) {
    const { classic, width, height } = task;
    world = { ...classic, width, height, frame: new Uint32Array(width * height) };
    poses = task.poses;
  } else {
    for (const pose of poses) drawClassic(world, pose);
    postMessage(null);
  }
});
