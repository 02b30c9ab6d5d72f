// The suites that a browser can run, for browser.ts to call.
import { features, frames, scaling } from './suites/drawing';
import { page } from './suites/page';
import { loading, world } from './suites/rules';
import { sound } from './suites/sound';

Object.assign(window, { suites: { frames, page, features, scaling, world, loading, sound } });
