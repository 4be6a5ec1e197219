export declare namespace meta {
  namespace v1 {
    interface ObjectMeta {
      name: string;
    }
  }
}
