/** An exported figure leaves out the selection and, unless it is a video, the descent. */
export interface Layers {
  descent: boolean;
  marks: boolean;
}
