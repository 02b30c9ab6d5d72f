export { drawMark, placeMark } from '../draw/marks';
