import '../../src/editor/main.tsx';
