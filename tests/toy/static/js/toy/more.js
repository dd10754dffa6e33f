import { result } from "../board/result.js";

export const features = (board) => [result(board)];
