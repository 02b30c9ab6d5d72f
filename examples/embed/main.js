import { mount } from 'tilecast';

mount(document.querySelector('canvas'), { level: 'level.json' }).catch(console.error);
